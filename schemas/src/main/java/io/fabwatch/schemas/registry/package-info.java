/** A client of Confluent's schema registry API. */
package io.fabwatch.schemas.registry;
