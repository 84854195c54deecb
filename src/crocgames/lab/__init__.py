"""The balance lab: statistics and reports for designers. It needs the `lab` extra."""
