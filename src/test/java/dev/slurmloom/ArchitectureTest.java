package dev.slurmloom;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.slurmloom.app.Main;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package uses only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "hostlist",
          "text",
          "release",
          "syntax",
          "design",
          "disk",
          "network",
          "cluster",
          "analysis",
          "edit",
          "rules",
          "importing",
          "generate",
          "diagram",
          "change",
          "export",
          "workspace",
          "report",
          "ui",
          "cli",
          "app");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void everyClassIsInALayer() {
    classes().should().resideInAnyPackage(packages(LAYERS)).check(PRODUCT);
  }

  @Test
  void layersUseOnlyThoseBeforeThem() {
    for (int split = 1; split < LAYERS.size(); split++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(split - 1, split)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(split, LAYERS.size())))
          .allowEmptyShould(true)
          .check(PRODUCT);
    }
  }

  @Test
  void noTwoPackagesUseEachOther() {
    slices().matching("dev.slurmloom.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void noTwoClassesOutsideTheWindowShareAName() {
    assertThat(
            PRODUCT.stream()
                .filter(JavaClass::isTopLevelClass)
                .filter(type -> !type.getPackageName().startsWith("dev.slurmloom.ui"))
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  @Test
  void theCommandLineDoesNotUseTheWindow() {
    noClasses()
        .that()
        .resideInAPackage("dev.slurmloom.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.slurmloom.ui..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheWindowTouchesJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.slurmloom.ui..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "javafx..", "org.controlsfx..", "atlantafx..", "org.kordamp..", "org.fxmisc..")
        .check(PRODUCT);
  }

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "dev.slurmloom." + layer + "..").toArray(String[]::new);
  }
}
