/** The parts that pages and saved reports are drawn from. */
package io.fabwatch.console.html;
