"""One comparison with a peer, and its row in the table."""

from dataclasses import dataclass

HEADER = "| What | Ours | Peer | Peer's time | Ratio | Target |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    what: str
    seconds: float
    peer: str
    peer_seconds: float
    target: float | None = None

    def __str__(self) -> str:
        ratio = self.seconds / self.peer_seconds
        target = ""
        if self.target is not None:
            target = f"{self.target}" if ratio <= self.target else f"{self.target}, **missed**"
        cells = [self.what, f"{self.seconds:.3f} s", self.peer, f"{self.peer_seconds:.3f} s"]
        return "| " + " | ".join([*cells, f"{ratio:.2f}", target]) + " |"
