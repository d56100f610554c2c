// Sums of live cells are kept modulo this. It is more than any neighbourhood holds, and eight such sums are still exact
// in a float.
const float MODULUS = 2097152.0;

vec4 reduced(vec4 sums) {
    return sums - MODULUS * floor(sums * (1.0 / MODULUS));
}
