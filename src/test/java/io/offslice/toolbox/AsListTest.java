package io.offslice.toolbox;

import com.google.common.collect.testing.ListTestSuiteBuilder;
import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.TestListGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.ListFeature;
import io.offslice.SliceArena;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import junit.framework.TestResult;
import junit.framework.TestSuite;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** guava-testlib's suite for a general-purpose list that refuses null. */
@Tag("long")
class AsListTest {
    /** The suite is slow, so it takes the master and the type that differs most from it. */
    @ParameterizedTest
    @EnumSource(names = {"DOUBLE", "BYTE"})
    void keepsTheListContract(Primitive type) {
        try (SliceArena arena = SliceArena.ofConfined()) {
            TestSuite suite = ListTestSuiteBuilder.using(new Lists(type, arena))
                    .named(type.name())
                    .withFeatures(
                            ListFeature.GENERAL_PURPOSE,
                            CollectionFeature.ALLOWS_NULL_QUERIES,
                            CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION,
                            CollectionSize.ANY)
                    .createTestSuite();
            TestResult result = new TestResult();
            suite.run(result);
            Assertions.assertEquals(
                    List.of(),
                    Stream.of(result.errors(), result.failures())
                            .flatMap(found -> Collections.list(found).stream())
                            .toList());
            Assertions.assertTrue(result.runCount() > 400, result.runCount() + " tests ran");
        }
    }

    private record Lists(Primitive type, SliceArena arena) implements TestListGenerator<Number> {
        @Override
        public SampleElements<Number> samples() {
            return new SampleElements<>(type.box(1), type.box(0), type.box(-2), type.box(100), type.box(4));
        }

        @Override
        @SuppressWarnings("unchecked")
        public List<Number> create(Object... elements) {
            Number[] values = Arrays.copyOf(elements, elements.length, Number[].class);
            return (List<Number>) type.call(type.of(arena, values), "asList");
        }

        @Override
        public Number[] createArray(int length) {
            return new Number[length];
        }

        @Override
        public Iterable<Number> order(List<Number> insertionOrder) {
            return insertionOrder;
        }
    }
}
