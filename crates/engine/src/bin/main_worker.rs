fn main() {
    plyground_engine::wire::workers::main();
}
