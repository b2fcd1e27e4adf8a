"""Using the builder through the test client, as its forms would."""

import html
import re
from urllib.parse import urlencode

from lessons.sandbox.models import SavedBoard
from rulings.boards.writing import step_to_data

MOON = "- {put: 'Urborg, Tomb of Yawgmoth', as: urborg}\n- {put: Blood Moon}\n- {put: Forest}"


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


class Builder:
    def __init__(self, client, key="new"):
        self.client, self.key = client, key

    @property
    def saved(self):
        return SavedBoard.objects.get(key=self.key)

    @property
    def steps(self):
        return [step_to_data(step) for step in self.saved.board.steps]

    def get(self, route="build", **query):
        return self.client.get(f"/boards/{self.key}/{route}", query)

    def post(self, route, data=(), **query):
        version = 0 if self.key == "new" else self.saved.version
        response = self.client.post(
            f"/boards/{self.key}/{route}?{urlencode(query)}", {"version": version, **dict(data)}
        )
        if response.status_code == 302:
            self.key = response.url.split("/")[2]
        return response

    def tap(self, **query):
        return self.post("step", {"intent": "tap"}, **query)

    def add(self, *names):
        for name in names:
            assert self.tap(add=name).status_code == 302

    def offer(self, label, words):
        offers = self.get(on=label).context["desk"].offers
        return {"on": label, "offer": next(number for number, it in enumerate(offers) if words in it.text)}

    def answer(self, answers, intent="save", **query):
        """Fill in the form and send it, again whenever that brings up more questions."""
        form = self.get("step", **query).context["form"]
        while True:
            untouched = {name: value for name, value in form.initial.items() if isinstance(value, str) and value}
            response = self.post(
                "step", untouched | answers | {"intent": intent, "asked": " ".join(form.asked)}, **query
            )
            if response.status_code != 200:
                return response
            form = response.context["form"]
            assert form.has_new_questions
