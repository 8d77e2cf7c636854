fn main() -> std::process::ExitCode {
    grid_arcade::arcade()
}
