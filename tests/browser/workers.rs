//! How the page shares out its workers.

use crate::{driver::Browser, page::Page};

in_both_browsers!(a_slow_panel_that_was_left_holds_up_no_other_tab, closing_a_large_study_ends_its_engines);

fn a_slow_panel_that_was_left_holds_up_no_other_tab(browser: Browser) {
    let page = Page::open(browser);
    page.click("Open the example study");
    // The worker that is asked next, which is that tab's engine, never answers.
    page.run(
        "const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            window.silent ??= this;
            if (this !== silent) post.call(this, message);
        };",
    );
    page.press("//header/nav", "Compare scores");
    page.until("the question", || (page.run("return 'silent' in window") == true).then_some(()));
    page.press("//header/nav", "Score and merge");
    page.until("the merged network, which needs forests", || (page.count(".browser td") > 0).then_some(()));
    page.until("the tab", || (page.count("main .pending") == 0).then_some(()));
    assert_eq!(page.text("main .notice.error"), "");
    assert!(page.count(".activity") > 0, "the slow panel is still at work");
}

fn closing_a_large_study_ends_its_engines(browser: Browser) {
    let page = Page::open(browser);
    let rows: String = (0..600_000).map(|row| format!("BAIT{:04}\tPREY{:04}\n", row / 1000, row % 1000)).collect();
    page.drop_files(&[page.file("large.tsv", rows)]);
    page.download("//header", "Save study");
    page.run(
        "const terminate = Worker.prototype.terminate;
        window.ended = 0;
        Worker.prototype.terminate = function () { window.ended++; terminate.call(this); };",
    );
    page.click("Close study");
    page.until("the engines of Data and Error rates to end", || (page.run("return ended") == 2).then_some(()));
    page.drop_three_lists();
    page.assert_rates_of_lists(["ours", "theirs"]);
}
