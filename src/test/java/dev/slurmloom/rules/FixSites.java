package dev.slurmloom.rules;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeElement;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The places in the rules' code that make a fix, each as {@code class:line}. */
public final class FixSites {
  private static final String FIX = Fix.class.getName();
  private static final IdentityHashMap<Object, String> SITES = new IdentityHashMap<>();

  private FixSites() {}

  /** Read from the compiled classes, so that none can be forgotten. */
  static Set<String> all() throws Exception {
    Path classes = Path.of(Fix.class.getResource("Fix.class").toURI()).getParent();
    Set<String> sites = new TreeSet<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        collect(ClassFile.of().parse(file), sites);
      }
    }
    // The rules are in the packages below. This one and SecretMask only hand their fixes on.
    sites.removeIf(site -> site.startsWith("dev.slurmloom.rules.check.SecretMask:"));
    sites.removeIf(site -> !site.matches("dev\\.slurmloom\\.rules\\.[a-z]+\\..*"));
    return sites;
  }

  private static void collect(ClassModel type, Set<String> sites) {
    int line = 0;
    for (CodeElement step :
        type.methods().stream()
            .flatMap(method -> method.code().stream())
            .flatMap(code -> code.elementStream())
            .toList()) {
      if (step instanceof LineNumber number) {
        line = number.line();
      } else if (step instanceof InvokeInstruction call
          && call.owner().asInternalName().equals(FIX.replace('.', '/'))
          && (call.name().equalsString("<init>")
              || call.typeSymbol().returnType().equals(ClassDesc.of(FIX)))) {
        sites.add(type.thisClass().asInternalName().replace('/', '.') + ":" + line);
      }
    }
  }

  /** Where a fix was made. Known only to classes that {@link #traced} loaded. */
  static String of(Fix fix) {
    return SITES.get(fix);
  }

  /** Called by the traced constructor of {@link Fix}. */
  public static void made(Object fix) {
    StackWalker.getInstance()
        .walk(frames -> frames.skip(1).filter(at -> !at.getClassName().equals(FIX)).findFirst())
        .ifPresent(at -> SITES.put(fix, at.getClassName() + ":" + at.getLineNumber()));
  }

  /** Loads the project afresh, with a {@link Fix} that tells where each one is made. */
  static ClassLoader traced() {
    return new ClassLoader(FixSites.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("dev.slurmloom.")) {
          return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
          return loaded;
        }
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
          byte[] code = name.equals(FIX) ? telling(in.readAllBytes()) : in.readAllBytes();
          return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }

  private static byte[] telling(byte[] fixClass) {
    return ClassFile.of()
        .transformClass(
            ClassFile.of().parse(fixClass),
            ClassTransform.transformingMethodBodies(
                method -> method.methodName().equalsString("<init>"),
                (code, step) -> {
                  if (step instanceof ReturnInstruction) {
                    code.aload(0)
                        .invokestatic(
                            ClassDesc.of(FixSites.class.getName()),
                            "made",
                            MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_Object));
                  }
                  code.with(step);
                }));
  }
}
