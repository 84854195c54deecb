"""All that is particular to each game. Nothing else in the package knows one by name."""
