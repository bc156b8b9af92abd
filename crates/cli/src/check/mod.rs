use crate::Exit;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Exit {
    eprintln!("error: this command is not written yet");
    Exit::BadInput
}
