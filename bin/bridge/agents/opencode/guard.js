// The one plugin that OpenCode loads for a job. It gives the peer its three tools, binds them to the project, and prints
// what `opencode run` keeps to itself. If it does not load, the peer has no tool at all.
import fs from "node:fs"
import path from "node:path"

const PATH_ARGUMENTS = { read: "filePath", grep: "path", glob: "path" }
const { agent, prompt, root, start, hidden, rules } = JSON.parse(fs.readFileSync(process.env.BRIDGE_OPENCODE_TERMS, "utf8"))
const hiddenPaths = new Set(hidden)

const tell = (type, fields) => process.stdout.write(`${JSON.stringify({ type: `bridge.${type}`, ...fields })}\n`)
const fromRoot = (file) => path.relative(root, file).replaceAll(path.sep, "/")
const isInside = (file) => fromRoot(file).split("/")[0] !== ".." && !path.isAbsolute(fromRoot(file))

function matches(text, pattern) {
  const source = pattern.replace(/[.+^${}()|[\]\\]/g, "\\$&").replaceAll("*", ".*").replaceAll("?", ".")
  return new RegExp(`^${source}$`, process.platform === "linux" ? "s" : "si").test(text)
}

// In each file the last rule that matches decides, and no file can undo another's denial. Nobody is there to ask.
function isForbidden(tool, subject) {
  const applies = ([name, pattern]) => matches(tool, name) && matches(subject, pattern)
  return rules.some((list) => (list.findLast(applies)?.[2] ?? "allow") !== "allow")
}

function realPath(file) {
  if (fs.existsSync(file) || path.dirname(file) === file) return fs.realpathSync.native(file)
  return path.join(realPath(path.dirname(file)), path.basename(file))
}

function isHidden(file) {
  return hiddenPaths.has(file) || (path.dirname(file) !== file && isHidden(path.dirname(file)))
}

function refusal(file, { isSearched = false } = {}) {
  const real = realPath(file)
  if (!isInside(real)) return "it is outside the project"
  if (isHidden(real)) return "deny_read names it"
  const names = isSearched ? [] : [file, real].filter(isInside).map(fromRoot)
  return names.some((name) => isForbidden("read", name)) ? "OpenCode's settings do not allow it" : null
}

const isOpen = (file) => path.isAbsolute(file) && fs.existsSync(file) && !refusal(file)

// OpenCode's own rules do not bind what a search finds. Its count goes too, since that would tell of a denied file.
function openMatches(output) {
  let isShown = false
  return output.split("\n").filter((line) => {
    if (line && !line.startsWith("  Line ")) isShown = isOpen(line.slice(0, -1))
    return line && isShown
  })
}

// OpenCode retries for as long as the provider asks, and does not say which status it got.
function watchRequests() {
  const plain = globalThis.fetch
  globalThis.fetch = Object.assign(async (url, options) => {
    if (options?.method !== "POST") return plain(url, options)
    tell("request")
    const response = await plain(url, options)
    if (!response.ok) tell("refused", { status: response.status, body: (await response.clone().text()).slice(0, 1000) })
    return response
  }, plain)
}

export default async () => {
  watchRequests()
  return {
    // An organisation's settings are merged in after bridge's, so the last word is said here.
    async config(config) {
      const listed = ([name, value]) =>
        Object.entries(typeof value === "string" ? { "*": value } : value).map((rule) => [name, ...rule])
      rules.push(Object.entries(config.permission ?? {}).flatMap(listed))
      Object.assign(config, { mcp: {}, lsp: false, formatter: false, snapshot: false })
      const permission = { "*": "deny", read: "allow", grep: "allow", glob: "allow", external_directory: "allow" }
      config.agent[agent] = { mode: "primary", prompt, permission }
      tell("guarded")
    },

    async "tool.execute.before"({ tool }, { args }) {
      if (!Object.hasOwn(PATH_ARGUMENTS, tool) || (tool !== "read" && isForbidden(tool, String(args.pattern)))) {
        throw new Error(`Denied: OpenCode's settings do not allow ${tool}.`)
      }
      const file = path.resolve(start, args[PATH_ARGUMENTS[tool]] ?? ".")
      const reason = refusal(file, { isSearched: tool !== "read" })
      if (reason) throw new Error(`Denied: ${file} cannot be read, because ${reason}.`)
      args[PATH_ARGUMENTS[tool]] = file
    },

    async "tool.execute.after"({ tool }, result) {
      if (tool === "read") return
      const lines = tool === "grep" ? openMatches(result.output) : result.output.split("\n").filter(isOpen)
      const more = result.metadata.truncated ? "\n(There may be more. Use a narrower path or pattern.)" : ""
      Object.assign(result, { output: (lines.join("\n") || "No files found") + more, metadata: {} })
    },

    async "experimental.chat.system.transform"(_, { system }) {
      const folders = /Working directory: .*\n( *)Workspace root folder: .*/
      const moved = (_, indent) => `Working directory: ${start}\n${indent}Workspace root folder: ${root}`
      system.forEach((text, index) => (system[index] = text.replace(folders, moved)))
    },

    async "chat.params"({ sessionID, model }) {
      const name = `${model.providerID}/${model.id}`
      tell("model", { sessionID, name, efforts: Object.keys(model.variants ?? {}), sees: model.capabilities.input.image })
    },

    async event({ event: { type, properties } }) {
      if (type === "session.error") tell("error", properties)
      if (type === "session.status" && properties.status.type === "retry") {
        const { attempt, message, next } = properties.status
        tell("retry", { attempt, message, seconds: (next - Date.now()) / 1000 })
      }
    },
  }
}
