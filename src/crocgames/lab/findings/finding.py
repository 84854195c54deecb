"""What every finding has."""

from dataclasses import dataclass, field

TOO_FEW = "Too few games were played to tell."


@dataclass(frozen=True)
class Finding:
    topic: str
    sentences: list[str]
    disagreements: list[str] = field(default_factory=list)
    """Where the second bot shows something else."""
    subject: str = ""
    """The topic as it ends the sentence "The bots disagree on"."""
    is_detail: bool = False
    """A terminal leaves it to the page."""

    @property
    def told(self) -> list[str]:
        return [*self.disagreements, *self.sentences]
