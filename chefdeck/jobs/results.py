"""What every job returns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from chefdeck.model.made_files import File
from chefdeck.model.messages import NOTHING, Message
from chefdeck.model.problems import Problem
from chefdeck.model.progress import Progress, no_progress


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """Long work waits until `files` is called, so it costs little to ask what a job would make."""

    summary: Message
    advice: Message = NOTHING  # what to do with the files, such as how to set the printer
    figures: Mapping[str, object] = field(default_factory=dict)  # plain data, such as the number of cards
    problems: Sequence[Problem] = ()
    inputs: Sequence[Path] = ()  # the files that it is made from, which no output may replace
    make: Callable[[Progress], Iterable[File]] = lambda progress: ()

    def files(self, progress: Progress = no_progress) -> Iterable[File]:
        """An exception that `progress` raises stops the work."""
        return self.make(progress)


def ready(*files: File) -> Callable[[Progress], Iterable[File]]:
    """A Result's `make`, for files that are made already."""
    return lambda progress: files
