import com.google.googlejavaformat.java.Main;

/** Runs google-java-format, which takes no folders, on every Java file under src. */
void main(String[] args) throws Exception {
  var arguments = new ArrayList<String>();
  if (args[0].equals("apply")) {
    arguments.add("--replace");
  } else {
    IO.println("Checking the format; `mvn -Pformat` mends any file listed below.");
    arguments.addAll(List.of("--dry-run", "--set-exit-if-changed"));
  }
  try (var files = Files.walk(Path.of("src"))) {
    files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
  }
  Main.main(arguments.toArray(String[]::new));
}
