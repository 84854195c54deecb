"""Fills the page's templates."""

import json
from collections.abc import Sequence
from importlib import metadata
from string import ascii_uppercase

import jinja2

from crocgames.lab.findings import wording
from crocgames.lab.page import images, sections
from crocgames.lab.records_report import RecordsReport
from crocgames.lab.report import Comparison, DesignReport, Report
from crocgames.lab.study import NO_CHECK, Study

SHARED_RULINGS = {"first": "The seat that starts", "turn_limit": "Most turns"}


def render(report: Report, workers: int | None) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("crocgames.lab"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    studies = [study for study, _ in report.results]
    overview, parts = sections.overview(report), [*sections.after_findings(report)]
    plots = [each.plot for each in [overview, *parts] if each and each.plot]
    templates.globals["images"] = images.draw(plots, workers)
    shared = {
        "report": report,
        "grids": sections.grids(report) if isinstance(report, DesignReport) else {},
        "overview": overview,
        "sections": parts,
        "first": report.first,
        "has_check": report.first.check != NO_CHECK,
        "measures": dict.fromkeys(measure for study in studies for measure in study.measures),
        "version": metadata.version("crocgames"),
    }
    if isinstance(report, RecordsReport):
        return templates.get_template("records.html").render(shared)
    varied = report.varied if isinstance(report, Comparison) else ""
    labels = [study.name for study in studies] if varied else ascii_uppercase
    return templates.get_template("rule_sets.html").render(
        shared,
        labelled=dict(zip(labels, studies, strict=False)),
        varied=varied,
        players=wording.counts(report.first.players),
        rulings=_rulings(studies),
    )


def _rulings(studies: Sequence[Study]) -> dict[str, dict[str, list[str]]]:
    """The deck and the other options, a row for each, with a value for each rule set."""
    catalogue, statistics = studies[0].catalogue, studies[0].statistics
    decks = [catalogue.counts(study.options) for study in studies]
    rulings = SHARED_RULINGS | dict(statistics.option_labels)
    return {
        "Card": {
            **{
                title: [str(deck[card]) for deck in decks]
                for card, title in catalogue.titles.items()
            },
            "All cards": [str(sum(deck.values())) for deck in decks],
        },
        "Ruling": {
            f"{meaning} ({name})": [json.dumps(study.options[name]).strip('"') for study in studies]
            for name, meaning in rulings.items()
        },
    }
