"""Writes the parts of a generated page."""


def page(title, source, *parts):
    note = f"<!-- `make manual` writes this page from {source}. -->"
    return "\n\n".join([f"# {title}", note, *filter(None, parts)]) + "\n"


def table(header, rows):
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in [header, *rows]]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def codes(words):
    return ", ".join(f"`{word}`" for word in words)


def sentences(*texts):
    """Help texts and descriptions, each with a capital and a full stop. The product's name keeps its small letter."""
    capitals = [text if text.startswith("bridge") else text[0].upper() + text[1:] for text in texts if text]
    return " ".join(text.removesuffix(".") + "." for text in capitals)
