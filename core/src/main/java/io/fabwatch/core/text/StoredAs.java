package io.fabwatch.core.text;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The Avro field of a record's component, or the word of an enum's constant, where the Java name is
 * another. It lets a name in the code change while stored data stays as it is.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface StoredAs {
  String value();
}
