//! The Data tab: the ways in for a file, and the choices about reading it.

use rust_xlsxwriter::Workbook;
use serde_json::json;

use crate::{
    driver::Browser,
    fixtures::{gzipped, lists, table, zipped},
    page::Page,
};

in_both_browsers!(
    a_list_can_be_pasted_and_renamed,
    an_archive_offers_its_files_and_a_workbook_its_sheets,
    columns_and_score_directions_can_be_changed,
    a_filter_is_counted_in_the_ledger,
    a_wide_file_shows_all_its_scores_and_sixty_columns,
    a_file_split_many_ways_lists_every_part,
    any_of_many_bait_labels_can_be_found_and_renamed,
    many_files_get_their_rows_and_a_table_grows_to_hold_them,
    a_file_that_is_streamed_in_many_windows_loses_no_pair,
);

fn a_list_can_be_pasted_and_renamed(browser: Browser) {
    let page = Page::open(browser);
    page.click("Paste a list");
    page.run_with("document.querySelector('textarea').value = arguments[0]", json!(table(&lists()[0])));
    page.click("Add this list");
    assert_eq!(page.text(".dataset .pairs"), "899");
    page.enter("", "Name of pasted list", "Tuesday’s screen");
    assert_eq!(page.datasets(), ["Tuesday’s screen"]);
    page.click("Remove pasted list");
    page.wait_for("Drop files here");
}

fn an_archive_offers_its_files_and_a_workbook_its_sheets(browser: Browser) {
    let (page, lists) = (Page::open(browser), lists());
    let [first, second, third] = lists.each_ref().map(table);
    let archive = zipped(&[("first.tsv", first.as_bytes()), ("second.tsv", second.as_bytes())]);
    page.drop_files(&[page.file("both.zip", archive)]);
    page.click("second.tsv");
    assert_eq!(page.text(".dataset .pairs"), "751");
    page.click("Details of both.zip");
    page.choose("", "File in the archive", "first.tsv");
    assert_eq!(page.text(".dataset .pairs"), "899");
    page.click("Remove both.zip");

    let mut workbook = Workbook::new();
    for (name, pairs) in ["S1", "S2"].into_iter().zip(&lists) {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        let rows = [["bait", "prey"]].into_iter().chain(pairs.iter().map(|(a, b)| [a.as_str(), b.as_str()]));
        sheet.write_row_matrix(0, 0, rows).unwrap();
    }
    page.drop_files(&[page.file("supplement.xlsx", workbook.save_to_buffer().unwrap())]);
    page.click("S2");
    assert_eq!(page.text(".dataset .pairs"), "751");

    let (head, tail) = third.split_at(third.len() / 2);
    page.drop_files(&[page.file("members.tsv.gz", [gzipped(head), gzipped(tail)].concat())]);
    assert_eq!(page.text(".dataset .pairs"), "751\n1,606");
}

fn columns_and_score_directions_can_be_changed(browser: Browser) {
    let page = Page::open(browser);
    let text = "bait\tprey\tsecond\tscore\nAAA1\tBBB1\tCCC1\t0.9\nAAA1\tBBB2\tCCC1\t0.5\nAAA1\tBBB3\tCCC2\t0.1\n";
    page.drop_files(&[page.file("hits.tsv", text)]);
    assert_eq!(page.text(".dataset .pairs"), "3");
    page.click("Details of hits.tsv");
    page.choose("", "Use of column second", "Prey");
    assert_eq!(page.text(".dataset .pairs"), "2");
    page.choose("", "Direction of score", "lower");
    assert_eq!(page.run("return document.querySelector('.dataset .score').textContent"), "score (lower is better)");
    page.click("Read as at first");
    assert_eq!(page.text(".dataset .pairs"), "3");
}

fn a_filter_is_counted_in_the_ledger(browser: Browser) {
    let page = Page::open(browser);
    let [pairs, ..] = lists();
    let rows = (pairs.iter().enumerate())
        .map(|(row, (a, b))| format!("{a}\t{b}\t{}\n", ["pilot", "main"][usize::from(row >= 99)]));
    page.drop_files(&[page.file("rounds.tsv", format!("bait\tprey\tround\n{}", String::from_iter(rows)))]);
    page.click("Details of rounds.tsv");
    page.click("Keep only some rows");
    page.click("Add a condition");
    page.choose("", "Column", "round");
    page.choose("", "Value", "main");
    page.click("Apply");
    assert_eq!(page.text(".dataset .pairs"), "800");
    assert_eq!(page.text(".ledger .number"), "800\n99\n899");
}

fn a_file_that_is_streamed_in_many_windows_loses_no_pair(browser: Browser) {
    let page = Page::open(browser);
    // The long comment outlasts a window, so that reading leaves the stream and returns to it.
    let rows =
        |rows: std::ops::Range<u32>| rows.map(|row| format!("AAA{}\tBBB{}\t{}\n", row / 700, row % 700, row % 991));
    let comment = format!("#{}\n", "-".repeat(3 << 20));
    let text = "a\tb\tscore\n".to_owned()
        + &String::from_iter(rows(0..300_000).chain([comment]).chain(rows(300_000..700_000)));
    page.drop_files(&[page.file("long.tsv", text)]);
    assert_eq!((page.text(".dataset .pairs"), page.text(".dataset .proteins")), ("700,000".into(), "1,700".into()));
}

fn a_wide_file_shows_all_its_scores_and_sixty_columns(browser: Browser) {
    let page = Page::open(browser);
    let scores = |cell: &dyn Fn(usize) -> String| String::from_iter((0..70).map(|score| format!("\t{}", cell(score))));
    let rows = (0..30).map(|row| format!("AAA{row}\tBBB{row}{}\n", scores(&|score| format!("0.{}", 1 + row * score))));
    let header = format!("a\tb{}\n", scores(&|score| format!("score{score}")));
    page.drop_files(&[page.file("wide.tsv", header + &String::from_iter(rows))]);
    page.click("Details of wide.tsv");
    assert_eq!((page.count(".preview th"), page.count(".preview td"), page.count(".listing select")), (60, 8 * 60, 70));
}

fn a_file_split_many_ways_lists_every_part(browser: Browser) {
    let page = Page::open(browser);
    let rows = (0..300).map(|row| format!("AAA{}\tBBB{}\t{}\n", row % 17, row % 23, 9_000_000 + row % 15));
    page.drop_files(&[page.file("papers.tsv", "bait\tprey\tpubmed\n".to_owned() + &String::from_iter(rows))]);
    page.unfold();
    page.choose("", "One for each value of", "pubmed");
    page.click("Apply");
    assert_eq!(page.text(".dataset .pairs"), ["20"; 15].join("\n"));
    page.click("Read as at first");
    assert_eq!(page.text(".dataset .pairs"), "300");
}

fn any_of_many_bait_labels_can_be_found_and_renamed(browser: Browser) {
    let page = Page::open(browser);
    let rows = (100..350).map(|row| format!("sample{row}\tBBB{}\t0.9\n", row % 40));
    page.drop_files(&[page.file("list.txt", "Bait\tPrey\tAvgP\n".to_owned() + &String::from_iter(rows))]);
    page.click("Details of list.txt");
    assert_eq!((page.count(".listing input"), page.text(".dataset .proteins")), (100, "290".into()));
    page.enter("", "Find among 250 labels", "Sample349");
    assert_eq!(page.values(".listing input"), ["sample349"]);
    page.enter("", "Protein for sample349", "BBB1");
    assert_eq!(page.text(".dataset .proteins"), "289");
}

fn many_files_get_their_rows_and_a_table_grows_to_hold_them(browser: Browser) {
    let page = Page::open(browser);
    let names = Vec::from_iter((0..20).map(|number| format!("screen{number}")));
    let rows = |step: usize| String::from_iter((0..40).map(|row| format!("AAA{row}\tBBB{}\n", row * step % 41)));
    let file =
        |(step, name): (usize, &String)| page.file(&format!("{name}.tsv"), format!("bait\tprey\n{}", rows(step)));
    page.drop_files(&Vec::from_iter((1..).zip(&names).map(file)));
    assert_eq!(page.datasets(), names);
    let table = "[data-id=shared-proteins]";
    assert_eq!(page.count(&format!("{table} tbody tr")), 12);
    page.click_in("//*[@data-id='shared-proteins']", "Show all");
    assert_eq!(page.count(&format!("{table} tbody td")), 20 * 23);
    page.click("Remove screen19.tsv");
    assert_eq!(page.count(&format!("{table} tbody td")), 19 * 22);
}
