"""A page's plots, drawn in several processes."""

import base64

from crocgames.lab.page import images, plots, sections
from crocgames.lab.report import DesignReport
from tests.lab.studies import played, study_of


def test_workers_draw_what_one_process_would_and_each_plot_keeps_its_own_images():
    study = study_of("halloween-crocs", [2], "medium", 40)
    report = DesignReport(study, played(study))
    wanted = [sections.overview(report).plot, next(sections.after_findings(report)).plot]
    drawn = images.draw(wanted, workers=2)
    for plot in wanted:
        svgs = [base64.b64decode(url.partition(",")[2]).decode() for url in drawn[plot]]
        assert svgs == [plot(plots.WIDE), plot(plots.NARROW)]
