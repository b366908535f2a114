//! The few controls that every view is made of. Closures are boxed so that each control is compiled once.

use leptos::prelude::*;

use crate::present::Severity;

#[derive(Clone, Copy)]
pub enum Look {
    Primary,
    Plain,
    /// Like a link.
    Quiet,
}

pub fn button(label: impl Into<String>, look: Look, action: impl Fn() + 'static) -> AnyView {
    let class = ["primary", "plain", "quiet"][look as usize];
    any_button(label.into(), None, class, Box::new(action))
}

/// A cross, which `name` explains.
pub fn remove_button(name: String, action: impl Fn() + 'static) -> AnyView {
    any_button("×".to_owned(), Some(name), "cross", Box::new(action))
}

fn any_button(label: String, name: Option<String>, class: &'static str, action: Box<dyn Fn()>) -> AnyView {
    view! { <button type="button" class=class title=name.clone() aria-label=name on:click=move |_| action()>{label}</button> }
        .into_any()
}

/// A menu of values with their labels.
pub fn select(name: &str, choices: Vec<(String, String)>, value: &str, choose: impl Fn(String) + 'static) -> AnyView {
    any_select(name.to_owned(), choices, value, Box::new(choose))
}

fn any_select(name: String, choices: Vec<(String, String)>, value: &str, choose: Box<dyn Fn(String)>) -> AnyView {
    let option = |(own, label): (String, String)| {
        let selected = own == value;
        view! { <option value=own prop:selected=selected>{label}</option> }
    };
    let options: Vec<_> = choices.into_iter().map(option).collect();
    view! { <select aria-label=name on:change=move |event| choose(event_target_value(&event))>{options}</select> }
        .into_any()
}

/// Choices that are their own labels, after one with the empty value if `none` labels it.
pub fn choices<S: AsRef<str>>(none: Option<&str>, values: impl IntoIterator<Item = S>) -> Vec<(String, String)> {
    let own = values.into_iter().map(|value| (value.as_ref().to_owned(), value.as_ref().to_owned()));
    none.map(|label| (String::new(), label.to_owned())).into_iter().chain(own).collect()
}

/// A line of text, which takes effect on Enter or on leaving it.
pub fn text_input(name: &str, value: &str, placeholder: &str, enter: impl Fn(String) + 'static) -> AnyView {
    any_input([name, value, placeholder].map(str::to_owned), Box::new(enter))
}

fn any_input([name, value, placeholder]: [String; 3], enter: Box<dyn Fn(String)>) -> AnyView {
    view! {
        <input type="text" spellcheck="false" autocomplete="off" aria-label=name placeholder=placeholder prop:value=value
            on:change=move |event| enter(event_target_value(&event)) />
    }
    .into_any()
}

pub fn switch(label: &str, is_on: bool, turn: impl Fn(bool) + 'static) -> AnyView {
    let turn: Box<dyn Fn(bool)> = Box::new(turn);
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=is_on on:change=move |event| turn(event_target_checked(&event)) />
            {label.to_owned()}
        </label>
    }
    .into_any()
}

/// A control under its visible label.
pub fn field(label: &str, control: AnyView) -> AnyView {
    view! { <label class="field"><span>{label.to_owned()}</span>{control}</label> }.into_any()
}

pub fn row(class: &'static str, items: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{items}</div> }.into_any()
}

/// A message, with the controls that would settle it.
pub fn notice(severity: Severity, message: String, remedies: Vec<AnyView>) -> AnyView {
    let (class, word) = match severity {
        Severity::Note => ("notice note", "Note"),
        Severity::Missing => ("notice missing", "Needs"),
        Severity::Warning => ("notice warning", "Caution"),
        Severity::Error => ("notice error", "Problem"),
    };
    view! {
        <div class=class>
            <strong>{word}</strong>
            <div><p>{message}</p>{(!remedies.is_empty()).then(|| row("buttons", remedies))}</div>
        </div>
    }
    .into_any()
}

/// Something folded away, which is only made when it is first opened.
pub fn fold(
    summary: impl Fn() -> String + Send + 'static,
    is_open: bool,
    content: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let was_opened = RwSignal::new(is_open);
    let open = move |_| {
        if !was_opened.get_untracked() {
            was_opened.set(true);
        }
    };
    view! {
        <details open=is_open on:toggle=open>
            <summary>{summary}</summary>
            {move || was_opened.get().then(|| untrack(&content))}
        </details>
    }
    .into_any()
}

/// Lets a wide table scroll sideways, by keyboard too.
pub fn scroller(name: Signal<String>, content: AnyView) -> AnyView {
    view! { <div class="scroller" role="group" tabindex="0" aria-label=name>{content}</div> }.into_any()
}
