package dev.halflight;

/**
 * How many pixels a renderer works on at once, and why.
 *
 * @param lanes 16, 8, 4 or 1
 * @param reason a sentence for people to read
 */
public record LaneChoice(int lanes, String reason) {}
