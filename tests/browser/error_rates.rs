//! From dropped files to error rates, and what is said when there can be none.

use crate::{
    common,
    driver::Browser,
    fixtures::{lists, table},
    page::Page,
};

in_both_browsers!(
    three_dropped_files_give_rates_with_intervals_and_figures,
    the_page_asks_which_list_is_the_reference,
    what_cannot_be_used_gets_advice_and_loses_nothing,
    one_biogrid_file_splits_into_two_screens_and_a_reference,
    typed_counts_give_rates,
    a_real_file_closes_the_example,
    a_fold_stays_open_when_many_notices_come_before_it,
);

fn three_dropped_files_give_rates_with_intervals_and_figures(browser: Browser) {
    let page = Page::open(browser);
    page.drop_three_lists();
    page.assert_rates_of_lists(["ours", "theirs"]);
    page.click("See the checks and figures");
    page.assert_rates_of_lists(["ours", "theirs"]);
    page.assert_says(".lead", "95% interval");
    assert_eq!(page.run("return location.hash"), "#error-rates");
    let colours = "return [...document.querySelectorAll('canvas[data-drawn]')].map((canvas) => {
            const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
            copy.drawImage(canvas, 0, 0);
            return new Set(new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
        })";
    let colours: Vec<u32> = serde_json::from_value(page.run(colours)).unwrap();
    assert!(colours.len() >= 3 && colours.iter().all(|&count| count > 20), "{colours:?}");
}

#[test]
#[ignore = "reads PPI_AUDIT_DATA"]
fn the_first_two_yeast_screens_are_46_and_61_percent_false() {
    let page = Page::open(Browser::Chromium);
    let files = ["two-hybrid/uetz2000", "two-hybrid/ito2001_core", "reference/mips2005_small_scale"];
    page.drop_files(&files.map(|name| std::fs::canonicalize(common::real(&format!("yeast/{name}.tsv"))).unwrap()));
    page.assert_rates_of_lists(["uetz2000", "ito2001_core"]);
}

fn the_page_asks_which_list_is_the_reference(browser: Browser) {
    let page = Page::open(browser);
    page.drop_files(&page.list_files(["one.tsv", "two.tsv", "three.tsv"]));
    page.assert_says(".notice", "Which list is the reference?");
    page.click_in("//*[contains(@class, 'notice')]", "three");
    page.assert_rates_of_lists(["one", "two"]);
}

fn what_cannot_be_used_gets_advice_and_loses_nothing(browser: Browser) {
    let page = Page::open(browser);
    let advises = |words: &str| {
        page.assert_says("#first-results .notice", words);
        page.tab("Error rates");
        page.assert_says("main .notice", words);
        assert!(!page.text("main").contains("NaN") && !page.text("#error-rates .lead").contains("are false"));
        page.tab("Data");
    };
    let files = page.list_files(["ours.tsv", "theirs.tsv", "reference.tsv"]);
    page.drop_files(&files[..2]);
    advises("reference");
    page.click("Remove theirs.tsv");
    page.drop_files(&files[2..]);
    advises("needs two independent screens");
    page.drop_files(&files[1..2]);

    page.drop_files(&[page.file("empty.tsv", ""), page.file("gel.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")]);
    page.assert_says(".file .notice", "The file is empty. Add");
    page.assert_says(".file .notice", "This is a picture");
    page.assert_rates_of_lists(["ours", "theirs"]);

    let [ours, theirs, _] = lists();
    let apart = theirs.into_iter().filter(|pair| !ours.contains(pair)).collect();
    page.click("Remove theirs.tsv");
    page.drop_files(&[page.file("apart.tsv", table(&apart))]);
    advises("no pair in common");
    assert_eq!(page.datasets(), ["ours", "reference", "apart"]);
}

fn one_biogrid_file_splits_into_two_screens_and_a_reference(browser: Browser) {
    let page = Page::open(browser);
    page.drop_files(&[page.file("BIOGRID-ORGANISM.tab2.txt", crate::fixtures::biogrid())]);
    page.click("Details of BIOGRID");
    page.click("Keep only some rows");
    let parts = [("ours", "Pubmed ID", "9001"), ("theirs", "Pubmed ID", "9002"), ("", "Throughput", "Low")];
    for (number, (name, column, value)) in (1..).zip(parts) {
        let editor = format!("//*[@aria-label='Dataset {number}']");
        page.click("Add a dataset by its conditions");
        page.choose(&editor, "Column", column);
        page.choose(&editor, "Value", value);
        page.enter(&editor, "Name of", name);
    }
    page.click("Apply");
    assert_eq!(page.datasets(), ["ours", "theirs", "Low Throughput"]);
    page.assert_rates_of_lists(["ours", "theirs"]);
}

fn typed_counts_give_rates(browser: Browser) {
    let page = Page::open(browser);
    page.click("Enter overlap counts");
    page.assert_says(".lead", "49% of the 947 pairs");
    page.enter("", "In A only", "1753");
    page.assert_says(".lead", "75% of the 1,947 pairs");
    page.enter("", "In A only", "many");
    page.assert_says(".refusal", "“many”");
    page.assert_says(".lead", "75% of the 1,947 pairs");
}

fn a_real_file_closes_the_example(browser: Browser) {
    let page = Page::open(browser);
    page.click("Open the example study");
    page.assert_says("header", "Simulated data");
    assert_eq!(page.text(".file .notice"), "");
    page.drop_three_lists();
    assert_eq!(page.datasets(), ["ours", "theirs", "reference"]);
    page.assert_rates_of_lists(["ours", "theirs"]);
}

fn a_fold_stays_open_when_many_notices_come_before_it(browser: Browser) {
    let page = Page::open(browser);
    page.drop_three_lists();
    page.drop_files(&[page.file("part.tsv", table(&lists()[0][..500].to_vec()))]);
    page.tab("Error rates");
    page.click("Also noted");
    let stranger = |letter: char| {
        let rows = (0..40).map(|row| format!("X{letter}A{row}\tX{letter}B{}\n", row * 7 % 41));
        page.file(&format!("screen_{letter}.tsv"), "bait\tprey\n".to_owned() + &String::from_iter(rows))
    };
    page.drop_files(&Vec::from_iter(('A'..='N').map(stranger)));
    assert!(page.count("#checks > .notice") >= 14);
    assert_eq!(page.count("#checks > details[open]"), 1);
}
