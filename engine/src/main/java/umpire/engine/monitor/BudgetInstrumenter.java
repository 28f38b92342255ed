package umpire.engine.monitor;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Label;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Adds a {@link BudgetCheck} to each method's entry and before each backward jump. A loop that
 * catches the error must jump backward, or call a method, outside its {@code try} to continue, so
 * it cannot swallow the error for ever.
 *
 * <p>The check has no operand and no branch, so the class's own stack map frames remain valid.
 * Computing new ones would need every class that it names, including a library's absent optional
 * dependencies.
 */
public final class BudgetInstrumenter {
  private static final ClassDesc CHECK_CLASS = ClassDesc.of(BudgetCheck.class.getName());

  /** Widening a conditional jump would add a branch target that has no frame. */
  private static final ClassFile CLASS_FILE =
      ClassFile.of(
          ClassFile.StackMapsOption.DROP_STACK_MAPS,
          ClassFile.ShortJumpsOption.FAIL_ON_SHORT_JUMPS);

  private BudgetInstrumenter() {}

  /**
   * Returns {@code classFile} with the checks.
   *
   * @throws IllegalArgumentException if it is malformed, or a method or a jump becomes too long
   */
  public static byte[] instrumentClass(byte[] classFile) {
    return CLASS_FILE.transformClass(
        CLASS_FILE.parse(classFile),
        ClassTransform.transformingMethods((method, element) -> {
          if (element instanceof CodeModel code) {
            method.withCode(builder -> instrumentCode(code, builder));
          } else {
            method.with(element);
          }
        }));
  }

  private static void instrumentCode(CodeModel code, CodeBuilder builder) {
    addCheck(builder);
    var earlierLabels = new HashSet<Label>();
    for (CodeElement element : code) {
      if (element instanceof LabelTarget target) {
        earlierLabels.add(target.label());
      } else if (jumpsToAny(element, earlierLabels)) {
        addCheck(builder);
      }
      builder.with(element);
    }
    code.findAttribute(Attributes.stackMapTable())
        .ifPresent(frames -> builder.with(StackMapTableAttribute.of(frames.entries())));
  }

  private static boolean jumpsToAny(CodeElement element, Set<Label> labels) {
    return switch (element) {
      case BranchInstruction branch -> labels.contains(branch.target());
      case TableSwitchInstruction table ->
          labels.contains(table.defaultTarget()) || hasCaseIn(table.cases(), labels);
      case LookupSwitchInstruction lookup ->
          labels.contains(lookup.defaultTarget()) || hasCaseIn(lookup.cases(), labels);
      default -> false;
    };
  }

  private static boolean hasCaseIn(List<SwitchCase> cases, Set<Label> labels) {
    return cases.stream().map(SwitchCase::target).anyMatch(labels::contains);
  }

  private static void addCheck(CodeBuilder builder) {
    builder.invokestatic(CHECK_CLASS, "checkBudget", ConstantDescs.MTD_void);
  }
}
