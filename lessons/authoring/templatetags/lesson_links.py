"""Words for the builder's way into the lesson editor."""

from django import template

from lessons.authoring.lending import lender

register = template.Library()


@register.simple_tag(takes_context=True)
def lesson_label(context: template.RequestContext, key: str) -> str:
    lesson, _ = lender(context.request, key)
    return "Back to the lesson" if lesson else "Make a lesson"
