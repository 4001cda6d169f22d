import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.instruction.DiscontinuedInstruction;

/**
 * Adds stack maps to the pre-Java 6 classes of the given jars, in place. The JVM leaves classes without them out of its
 * start-up cache and checks them with its old, slow verifier on every run. The jars must be on the class path.
 */
void main(String[] jars) throws IOException {
    ClassFile classFile = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
            ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())));
    ClassTransform upgrade = ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
            .andThen((builder, element) -> builder.with(
                    element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_6_VERSION, 0) : element));
    for (String jar : jars) {
        try (FileSystem zip = FileSystems.newFileSystem(Path.of(jar));
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.filter(each -> each.toString().endsWith(".class")).toList()) {
                ClassModel model = classFile.parse(Files.readAllBytes(entry));
                if (model.majorVersion() < ClassFile.JAVA_6_VERSION && !hasSubroutines(model)) {
                    Files.write(entry, classFile.transformClass(model, upgrade));
                }
            }
        }
    }
}

/** No stack map can describe the jsr and ret instructions. */
boolean hasSubroutines(ClassModel model) {
    return model.methods().stream()
            .flatMap(method -> method.code().stream())
            .flatMap(code -> code.elementStream())
            .anyMatch(element -> element instanceof DiscontinuedInstruction);
}
