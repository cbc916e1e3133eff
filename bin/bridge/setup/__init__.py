"""From installed to known to work, with nothing changed that a person did not approve."""
