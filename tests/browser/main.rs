//! The built page in Chromium and Firefox, served under a sub-path. `scripts/test` builds it and installs the browsers.

/// Makes a test for each browser out of each function that takes a [`Browser`](driver::Browser).
macro_rules! in_both_browsers {
    ($($test:ident),+ $(,)?) => {
        mod chromium {
            $(#[test] fn $test() { super::$test(crate::driver::Browser::Chromium) })+
        }
        mod firefox {
            $(#[test] fn $test() { super::$test(crate::driver::Browser::Firefox) })+
        }
    };
}

#[path = "../common/mod.rs"]
mod common;
mod driver;
mod fixtures;
mod page;
mod site;

mod data;
mod error_rates;
mod figures;
mod jobs;
mod promises;
mod sharing;
mod workers;
