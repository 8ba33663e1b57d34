//! Build tasks and generators: `cargo xtask TASK`.

mod android;
mod catalogues;
mod crates;
mod desktop;
mod files;
mod fonts;
mod friend;
mod icons;
mod lab;
mod licences;
mod monkey;
mod pictures;
mod shell;
mod store;
mod task;
mod toolchain;
mod web;

use std::process::ExitCode;

use task::Task;

fn main() -> ExitCode {
    let tasks = || {
        [
            web::TASKS,
            android::TASKS,
            desktop::TASKS,
            lab::TASKS,
            friend::TASKS,
            monkey::TASKS,
            pictures::TASKS,
            store::TASKS,
            fonts::TASKS,
        ]
        .into_iter()
        .flatten()
    };
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let name = arguments.first().map_or("--help", String::as_str);
    let Some(task) = tasks().find(|task| task.name == name) else {
        println!("Usage: cargo xtask TASK\n");
        tasks().for_each(|task| println!("  {:<16}{}", task.name, task.help));
        if matches!(name, "--help" | "-h") {
            return ExitCode::SUCCESS;
        }
        eprintln!("\nerror: there is no task \"{name}\"");
        return ExitCode::FAILURE;
    };
    match (task.run)(&arguments[1..]) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
