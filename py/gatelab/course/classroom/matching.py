"""Decides whose each hand-in is. Where that is in doubt it makes a row of its own, which the teacher can join."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from gatelab.course.classroom.intake import Submission
from gatelab.course.classroom.roll import Place, Roll, place_of, plain, pupils_in

TELLING = 20  # characters; two namesakes may well write the same shorter text


@dataclass(eq=False)
class Person:
    name: str
    place: Place
    roll_key: str = ""  # blank for someone who is on no roll
    roll: str = ""  # its source
    submissions: list[Submission] = field(default_factory=list)


def signed(submission: Submission) -> tuple[str, Place]:
    """Work with no name, such as release 1's, goes by the cells beside its code or else by its file's name."""
    work, source = submission["work"], submission["source"]
    if re.search(r"\d{4}", work["name"]) and not re.search(r"\d", work["number"]):  # the 학번 is in the wrong box
        source = f"{work['name']} {work['number']}"
    elif work["name"] or work["number"]:
        return work["name"], place_of(work["number"])
    [beside, *_] = pupils_in([source.removesuffix(".json").replace("_", " ")]) or [{"name": source, "number": ""}]
    return beside["name"], place_of(beside["number"])


def _enrolled(rolls: list[Roll], signatures: list[tuple[str, Place]]) -> list[Person]:
    """A roll that does not name its class takes the one that most of its pupils wrote."""
    written = defaultdict(list)
    for name, place in signatures:
        written[plain(name)].append(place)
    people: dict[tuple[str, Place, str], Person] = {}
    keys: Counter[str] = Counter()
    for roll in rolls:
        listed = [(one["name"], place_of(one["number"])) for one in roll["pupils"]]
        votes = Counter(
            theirs._replace(seat=0)
            for name, place in listed
            for theirs in written[plain(name)]
            if theirs.room and (place.agrees(theirs) or not place.number)
        )
        group = max(votes, key=votes.__getitem__, default=Place())
        for line, (name, place) in enumerate(listed):
            key, whole = f"{place.number}|{plain(name)}", place.within(group)
            # A roll given twice lists nobody twice, but two bare names in one roll are two pupils.
            same = (plain(name), whole, "" if whole.number else str(line))
            if same not in people:
                people[same] = Person(name, whole, key + "+" * keys[key], roll["source"])
                keys[key] += 1
    return list(people.values())


def _traces(submission: Submission) -> set[str]:
    """What two copies of one notebook share: its seed, which comes with the first mark, or a text."""
    work = submission["work"]
    texts = [*work["answers"].values(), *(one["text"] for one in work["writing"])]
    return {str(work["seed"]), *(text for text in texts if len(text) >= TELLING)} - {"0"}


def _owner(submission: Submission, name: str, place: Place, namesakes: list[Person]) -> Person | None:
    traces = _traces(submission)
    by_number = [one for one in namesakes if one.place.agrees(place)]
    by_notebook = [one for one in namesakes if any(traces & _traces(its) for its in one.submissions)]
    listed = [one for one in namesakes if one.roll_key]
    if place.room and len(listed) > 1:
        listed = [one for one in listed if one.place.room == place.room]
    # A wrong number joins no pupil who has other work already: it may be a namesake's.
    by_name = [
        one
        for one in listed
        if not (place.number and one.submissions and not any(signed(its)[1] == place for its in one.submissions))
    ]
    options = (by_number, by_notebook, by_name if len(listed) == 1 else [])
    return next((found[0] for found in options if len(found) == 1 and name), None)


def people_of(submissions: list[Submission], rolls: list[Roll], placed: dict[str, str]) -> list[Person]:
    """`placed` holds the teacher's decisions: a hand-in's id, and the hand-in or roll key that it goes with."""
    signatures = {one["id"]: signed(one) for one in submissions}
    people = _enrolled(rolls, list(signatures.values()))
    by_key = {one.roll_key: one for one in people}
    by_name = defaultdict(list)
    for person in people:
        by_name[plain(person.name)].append(person)

    def give(submission: Submission, person: Person | None) -> Person:
        if not person:
            people.append(person := Person(*signatures[submission["id"]]))
        person.submissions.append(submission)
        by_key[submission["id"]] = person
        return person

    def certainty(submission: Submission) -> tuple[bool, bool, float]:
        name, place = signatures[submission["id"]]
        exact = any(one.place.agrees(place) for one in by_name[plain(name)])
        return exact, bool(place.number), submission["work"]["saved"]

    for one in sorted((one for one in submissions if one["id"] not in placed), key=certainty, reverse=True):
        name, place = signatures[one["id"]]
        owner = _owner(one, name, place, by_name[plain(name)])
        if not name and len(found := [its for its in people if its.roll_key and its.place.agrees(place)]) == 1:
            owner = found[0]
        person = give(one, owner)
        if not owner:
            by_name[plain(name)].append(person)

    waiting = [one for one in submissions if one["id"] in placed]
    while waiting:
        ids = {one["id"] for one in waiting}
        one = next((one for one in waiting if placed[one["id"]] not in ids - {one["id"]}), waiting[0])
        waiting.remove(one)
        give(one, by_key.get(placed[one["id"]]))
    for person in people:
        person.submissions.sort(key=lambda one: (-one["work"]["saved"], one["id"]))
    return people
