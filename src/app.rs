//! The page: `work` runs workers, `state` holds the study, and the rest shows it.

mod blocks;
mod data;
mod intake;
mod platform;
mod rehearsal;
mod report;
mod sections;
mod shell;
mod state;
mod status;
mod turns;
mod widgets;
mod work;

pub fn mount() {
    console_error_panic_hook::set_once();
    state::state().start();
    leptos::mount::mount_to_body(shell::page);
}
