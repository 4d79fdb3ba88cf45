package dev.triptych.proofs;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModuleRulesTest {
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/weaver/asm/") && !location.contains("$async$"))
            .importPackages("dev.triptych");

    @ParameterizedTest
    @CsvSource({
        "core,core",
        "io,core",
        "apm,core io",
        "eap,core io",
        "tap,core io",
        "adapters,core io apm eap tap",
        "testkit,core io apm eap tap adapters"
    })
    void aModuleUsesOnlyTheJdkAndThoseBelowIt(String module, String below) {
        Stream<String> ours =
                Stream.of((module + " " + below).split(" ", -1)).map(name -> "dev.triptych." + name + "..");

        classes()
                .that()
                .resideInAPackage("dev.triptych." + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(
                                ours,
                                Stream.of(
                                        "java..",
                                        "org.jspecify..",
                                        module.equals("core") ? "jdk.jfr.." : "java..",
                                        module.equals("core") ? "javax.management.." : "java..",
                                        Map.of("io", "com.sun.jna..", "adapters", "io.vavr..")
                                                .getOrDefault(module, "java..")))
                        .toArray(String[]::new))
                .check(LIBRARY);
    }

    @Test
    void theWeaverUsesNoneOfTheLibraries() {
        noClasses()
                .that()
                .resideInAPackage("dev.triptych.weaver..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.triptych.core..", "dev.triptych.tap..")
                .check(LIBRARY);
    }

    @Test
    void nothingAboveTheEngineKnowsOfDrivers() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.triptych.io..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.triptych.io.*..")
                .check(LIBRARY);
    }

    @Test
    void onlyTheNativeDriversUseJna() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..io.natives", "..io.uring", "..io.iocp")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.sun.jna..")
                .check(LIBRARY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"uring", "iocp"})
    void onlyTheClassThatPicksADriverNamesANativeOne(String driver) {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.triptych.io." + driver)
                .and()
                .doNotHaveSimpleName("Drivers")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.triptych.io." + driver)
                .check(LIBRARY);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.triptych.(**)").should().beFreeOfCycles().check(LIBRARY);
    }
}
