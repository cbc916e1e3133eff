// The agents that can be asked and the words of the forms, as the server names them.

import { get } from "./api.js";

export const { agents, labels, severities, folder } = await get("agents");
export const mentions = [...Object.keys(agents), "all"].map((name) => `@${name}`);

/** One of each agent's facts, by its name. */
export const byAgent = (fact) => Object.fromEntries(Object.entries(agents).map(([name, agent]) => [name, agent[fact]]));

const [theme] = document.styleSheets;
for (const [name, { on_light, on_dark }] of Object.entries(agents)) {
  theme.insertRule(`[data-member="${name}"] { --tone: light-dark(${on_light}, ${on_dark}); }`, theme.cssRules.length);
}
