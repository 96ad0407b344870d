"""The Explore page's frames."""

from regression_explorer.ask import Answers, Ask
from regression_explorer.components.ui.frame import Frame
from regression_explorer.components.ui.guesses import flag_guesses
from regression_explorer.datasets.gallery import GALLERY
from regression_explorer.model.screen import focus_of
from regression_explorer.pages.explore.canvas import canvas_frame
from regression_explorer.pages.explore.edited import fill_edits
from regression_explorer.pages.explore.fields import fill_axes
from regression_explorer.pages.explore.hiding import DIAGNOSTICS
from regression_explorer.pages.explore.rows import fill_rows, fill_unused
from regression_explorer.pages.explore.tabs import fill_tab


def frame(ask: Ask) -> Frame:
    scene, options = ask.scene, ask.document.explore
    focus = focus_of(ask.picture, ask.screen)
    beside = DIAGNOSTICS if options.tab == "plots" else ()
    page = canvas_frame(scene, options, focus, ask.screen.shapes.get("scatter"), beside)
    fill_edits(page, scene, ask.document.pair)
    flag_guesses(page, ask.table)
    fill_tab(page, scene, options)
    if options.tab == "rows" and ask.screen.unused and scene.unused:
        fill_unused(page, scene, ask.screen.first_row)
    elif options.tab == "rows":
        fill_rows(page, scene, options, focus, ask.screen.first_row)
    source = ask.document.source
    if source.kind == "gallery" and GALLERY[source.name].simulated:
        page.text["simulated"] = "Simulated data."
    if options.influence:
        done, n = ask.document.pair.flagged_once(scene.model.where), scene.flagged.size
        page.text["flagged"] = "Flagged rows left out" if done else f"Leave out flagged ({n:,})"
        page.flag({"flagged": done or n})
    page.flags.append(f"placement-{options.placement}")
    fill_axes(page, ask.picture)
    return page


ANSWERS: Answers = {"frame/explore": frame}
