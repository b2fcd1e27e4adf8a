import pytest
from django.db import connection, models
from django.test.utils import isolate_apps

from lessons.core.ownership import absorb


@pytest.fixture
def schema(transactional_db):
    """Models of the test's own, with each kind of link that an app might have to a person."""
    with isolate_apps("lessons.core") as apps:

        class Base(models.Model):
            class Meta:
                abstract = True
                app_label = "core"

        class Person(Base):
            pass

        class Skill(Base):
            person = models.ForeignKey(Person, models.CASCADE, related_name="+")
            name = models.TextField()
            reviews = models.IntegerField(default=1)

            class Meta(Base.Meta):
                constraints = [models.UniqueConstraint(fields=["person", "name"], name="one_skill")]

            def merge_from(self, other):
                self.reviews += other.reviews
                self.save()

        class Note(Base):
            skill = models.ForeignKey(Skill, models.CASCADE)

        class Profile(Base):
            person = models.OneToOneField(Person, models.CASCADE)

        class Club(Base):
            members = models.ManyToManyField(Person)

    tables = [Person, Skill, Note, Profile, Club]
    with connection.schema_editor() as editor:
        for model in tables:
            editor.create_model(model)
    yield apps.all_models["core"]
    with connection.schema_editor() as editor:
        for model in reversed(tables):
            editor.delete_model(model)


@pytest.fixture
def people(schema):
    return schema["person"].objects.create(), schema["person"].objects.create()


def test_rows_move_and_clashing_rows_merge_with_their_parts(schema, people):
    keeper, other = people
    skills = schema["skill"].objects
    kept = skills.create(person=keeper, name="copying")
    schema["note"].objects.create(skill=skills.create(person=other, name="copying", reviews=2))
    skills.create(person=other, name="dependency")
    absorb(keeper, other)
    assert sorted(skills.values_list("person", "name", "reviews")) == [
        (keeper.pk, "copying", 3),
        (keeper.pk, "dependency", 1),
    ]
    assert schema["note"].objects.get().skill == kept
    assert schema["person"].objects.get() == keeper


def test_of_two_one_to_one_rows_the_keepers_stays(schema, people):
    kept, _ = (schema["profile"].objects.create(person=person) for person in people)
    absorb(*people)
    assert schema["profile"].objects.get() == kept


def test_memberships_are_united(schema, people):
    schema["club"].objects.create().members.set(people)
    schema["club"].objects.create().members.set(people[1:])
    absorb(*people)
    assert people[0].club_set.count() == 2
