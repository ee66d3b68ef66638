use plyground_web::{routes, shell::Bundle};

fn main() {
    Bundle { name: "main", page: routes::main }.start();
}
