"""The course's files, as the site holds them."""

from dataclasses import dataclass, field

from regression_explorer.datasets.reading.formats.frames import read_ahead
from regression_explorer.datasets.reading.guard import guarded
from regression_explorer.datasets.table import DataError
from regression_explorer.hosting.file_sets import Files, fingerprint
from regression_explorer.hosting.launch import Launch, holds_work
from regression_explorer.model.saved import read_work


@dataclass
class Course:
    files: Files = field(default_factory=dict)
    paths: dict[str, str] = field(default_factory=dict)
    """Where each file lies, by its own name."""
    frames: dict[str, str] = field(default_factory=dict)
    """Where each frame that was read ahead lies, by its key."""

    def _store(self, content: bytes) -> str:
        """By content, so that no cache holds an old copy and no host acts on a name or suffix."""
        path = f"course/{fingerprint({'': content})}.bin"
        self.files[path] = content
        return path

    def add(self, name: str, content: bytes) -> None:
        self.paths[name] = self._store(content)
        for data in read_work(content)[1].values() if holds_work(content) else [content]:
            for key, frame in guarded(read_ahead, data).items():
                self.frames[key] = self._store(frame)


def course_of(launch: Launch) -> Course:
    course = Course()
    for file in launch.files:
        try:
            course.add(file.name, file.read())
        except DataError as error:
            raise DataError(f"{file.name} cannot go on the site. {error}") from None
    return course
