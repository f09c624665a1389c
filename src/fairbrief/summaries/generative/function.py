"""A user's own function as a summariser."""

from collections.abc import Callable, Iterable, Iterator

from fairbrief.text.summary import NoSummary, Request, Summary


class FunctionSummarizer:
    """The function gets each judgment whole. What it raises fails that judgment alone."""

    def __init__(self, function: Callable[[str], str]) -> None:
        self._function = function
        self.signature = f"function:{getattr(function, '__name__', type(function).__name__)}"

    def summarize(self, requests: Iterable[Request]) -> Iterator[Summary | NoSummary]:
        for request in requests:
            judgment = request.judgment
            try:
                text: object = self._function(judgment.text)
            except Exception as error:
                yield NoSummary(judgment.id, " ".join(f"{type(error).__name__}: {error}".split()))
                continue
            if isinstance(text, str) and text.strip():
                yield Summary(judgment.id, text.strip())
            else:
                yield NoSummary(judgment.id, f"the function returned {text!r:.40}, not a summary")
