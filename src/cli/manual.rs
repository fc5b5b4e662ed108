//! The man page and the shell completions, made from the arguments' own definitions.

use std::io;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Arguments;

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "ratgrid", &mut script);
    script
}

/// One page, with a section for each command, so that there is only one file to install.
pub fn man_page() -> io::Result<Vec<u8>> {
    let mut ratgrid = Arguments::command().disable_help_subcommand(true);
    ratgrid.build();
    let (man, mut page) = (Man::new(ratgrid.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    ratgrid.get_subcommands().try_for_each(|command| section(command, &mut page))?;
    page.extend(b".SH EXAMPLES\n.nf\n");
    let examples = ratgrid.get_after_help().map(ToString::to_string).unwrap_or_default();
    examples
        .lines()
        .skip(1)
        .for_each(|line| page.extend(format!("{}\n", line.trim().replace('-', "\\-")).bytes()));
    Ok(page)
}

fn section(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|command| section(command, page));
    }
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut parts)?;
    man.render_description_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    let body = String::from_utf8_lossy(&parts);
    let lines = body.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line });
    page.extend(format!(".SH {name}\n{}\n", lines.collect::<Vec<_>>().join("\n")).bytes());
    Ok(())
}
