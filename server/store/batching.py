"""Doing in one go all the work that piled up while the last lot was being done."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

_Job = TypeVar("_Job")
_Answer = TypeVar("_Answer")


class Batcher(Generic[_Job, _Answer]):
    """Runs one batch at a time, in order. A job's batch always begins after the job was submitted.

    `run` gives an answer or an exception for each job. If it raises, every job of the batch fails. When jobs
    arrive faster than batches finish, the next batch waits `linger` seconds for more. A lone job never waits.
    """

    def __init__(
        self, run: Callable[[list[_Job]], Awaitable[Sequence[_Answer | Exception]]], linger: float = 0
    ) -> None:
        self._run = run
        self._linger = linger
        self._jobs: list[_Job] = []
        self._answers: list[asyncio.Future[_Answer]] = []
        self._runner: asyncio.Task[None] | None = None

    @property
    def waiting(self) -> bool:
        """Whether another batch is yet to begin."""
        return bool(self._jobs)

    def submit(self, job: _Job) -> asyncio.Future[_Answer]:
        """The job is done even if its future is cancelled."""
        self._runner = self._runner or asyncio.create_task(self._run_all())
        # Asking asyncio for the running loop costs a system call.
        answer: asyncio.Future[_Answer] = self._runner.get_loop().create_future()
        self._jobs.append(job)
        self._answers.append(answer)
        return answer

    async def finish(self) -> None:
        if self._runner:
            await self._runner

    async def _run_all(self) -> None:
        while self._jobs:
            jobs, answers, self._jobs, self._answers = self._jobs, self._answers, [], []
            try:
                results = await self._run(jobs)
            except Exception as error:
                results = [error] * len(jobs)
            for answer, result in zip(answers, results, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    answer.set_exception(result)
                else:
                    answer.set_result(result)
            if self._linger and (self._jobs or len(jobs) > 1):
                await asyncio.sleep(self._linger)
        self._runner = None
