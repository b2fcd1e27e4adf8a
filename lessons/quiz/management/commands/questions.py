from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from msgspec import json, to_builtins

from lessons.quiz.pools import site_pool
from rulings.teaching.questions.generator import KINDS, NoQuestionError, generate
from rulings.teaching.questions.question import LEVELS
from rulings.teaching.questions.sheets import answer_key, question_sheet
from rulings.teaching.questions.skills import SKILLS


class Command(BaseCommand):
    help = "Print generated practice questions. The same seeds and cards always give the same ones."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--count", type=int, default=10, help="how many (default 10)")
        parser.add_argument("--seed", type=int, default=0, help="the first question's seed; the rest count up from it")
        parser.add_argument("--skill", choices=list(SKILLS), default="")
        parser.add_argument("--level", choices=LEVELS)
        parser.add_argument("--kind", choices=list(KINDS))
        parser.add_argument("--json", action="store_true", help="a line of JSON a question, with its board and answer")
        parser.add_argument("--answers", action="store_true", help="in text, follow each question with its answer")

    def handle(self, *args: Any, count: int, seed: int, answers: bool, **options: Any) -> None:
        if count < 0:
            raise CommandError("--count can't be negative.")
        pool, kinds = site_pool(), [options["kind"]] if options["kind"] else KINDS
        for number, each in enumerate(range(seed, seed + count), 1):
            try:
                question = generate(pool, each, options["skill"], options["level"], kinds)
            except NoQuestionError as error:
                raise CommandError(error) from error
            if options["json"]:
                self.stdout.write(json.encode({"seed": each} | to_builtins(question)).decode())
            else:
                key = f"\n\n{answer_key(question)}" * answers
                self.stdout.write(f"## Question {number}\n\n{question_sheet(question, pool.cards)}{key}\n\n")
