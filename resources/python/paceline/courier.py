"""Takes the losses of kept steps to the controller in another thread, while training goes on."""

from __future__ import annotations

import queue
import threading
from collections import deque
from concurrent.futures import Future
from typing import Any

from paceline.links import Link, Loss, Order
from paceline.values import fetched


class Courier:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.unsent: list[Loss] = []
        self._jobs: queue.SimpleQueue[tuple[int, list[Loss], Future[Order]] | None] = queue.SimpleQueue()
        # Each after the number of its last step.
        self._answers: deque[tuple[int, Future[Order]]] = deque()
        # Not an executor's thread, which the interpreter would wait for before the run is ended.
        threading.Thread(target=self._work, name="paceline-courier", daemon=True).start()

    def send(self, epoch: int) -> None:
        losses, self.unsent = self.unsent, []
        answer: Future[Order] = Future()
        self._answers.append((losses[-1][2], answer))
        self._jobs.put((epoch, losses, answer))

    def answers(self, last_step: float = float("inf")) -> list[Order]:
        """Waits for those that are about steps up to `last_step`."""
        taken = []
        while self._answers and self._answers[0][0] <= last_step:
            taken.append(self._answers.popleft()[1].result())
        return taken

    def all_answers(self, epoch: int) -> list[Order]:
        """Also to the losses that were not sent."""
        taken = self.answers()
        losses, self.unsent = self.unsent, []
        return [*taken, self._link.tell(epoch, losses)] if losses else taken

    def close(self) -> None:
        self._jobs.put(None)

    def state_dict(self) -> dict[str, Any]:
        """Waits for the answers but leaves them unread, so that saving changes nothing in what follows."""
        answers = [(step, answer.result()) for step, answer in self._answers]
        return {"answers": answers, "unsent": [(fetched(loss), step, rate) for loss, _, step, rate in self.unsent]}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.unsent = [(loss, self._link.seconds(), step, rate) for loss, step, rate in state["unsent"]]
        self._answers.clear()
        for step, order in state["answers"]:
            self._answers.append((step, Future()))
            self._answers[-1][1].set_result(order)

    def _work(self) -> None:
        while job := self._jobs.get():
            epoch, losses, answer = job
            try:
                answer.set_result(self._link.tell(epoch, losses))
            except Exception as error:
                answer.set_exception(error)
