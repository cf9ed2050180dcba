import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;

/**
 * Rewrites a jar's classes as Java 8 class files, with the same code and with stack maps. picocli
 * is built for Java 5, which an AOT cache cannot hold; JDK 25 even crashes on lambdas that mention
 * it.
 */
void main(String[] args) throws IOException {
  try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
      Stream<Path> entries = Files.walk(jar.getPath("/"))) {
    ClassHierarchyResolver inJar =
        ClassHierarchyResolver.ofResourceParsing(
            type -> {
              String descriptor = type.descriptorString();
              try {
                return Files.newInputStream(
                    jar.getPath(descriptor.substring(1, descriptor.length() - 1) + ".class"));
              } catch (IOException _) {
                return null;
              }
            });
    ClassFile format =
        ClassFile.of(
            ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
            ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.defaultResolver().orElse(inJar)));
    ClassTransform restamp =
        (builder, element) ->
            builder.with(
                element instanceof ClassFileVersion version
                        && version.majorVersion() < ClassFile.JAVA_8_VERSION
                    ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0)
                    : element);
    for (Path entry : entries.filter(path -> path.toString().endsWith(".class")).toList()) {
      Files.write(
          entry,
          format.transformClass(
              format.parse(entry),
              restamp.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL))));
    }
  }
}
