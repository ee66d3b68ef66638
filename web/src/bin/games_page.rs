use plyground_web::{routes, shell::Bundle};

fn main() {
    Bundle { name: "games", page: routes::games }.start();
}
