fn main() {
    plyground_engine::wire::workers::puzzles();
}
