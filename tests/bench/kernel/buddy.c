// Runs a list of operations in BuDDy, and prints its nodes, processor time and memory as JSON.
// Usage: buddy NODES CACHE < LIST, where LIST is "INPUTS GATES" and then "OPERATOR A B" for each gate.
#include <bdd.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
  int op, a, b;
} Gate;

static long residentKilobytes(void) {
  long peak = 0;
  char line[200];
  FILE* status = fopen("/proc/self/status", "r");
  while (fgets(line, sizeof line, status)) sscanf(line, "VmHWM: %ld", &peak);
  fclose(status);
  return peak;
}

int main(int argc, char** argv) {
  int inputs, count;
  if (argc != 3 || scanf("%d %d", &inputs, &count) != 2) return 2;
  Gate* gates = calloc(count, sizeof *gates);
  int* readers = calloc(inputs + count, sizeof *readers);
  BDD* values = calloc(inputs + count, sizeof *values);
  for (Gate* gate = gates; gate < gates + count; ++gate) {
    if (scanf("%d %d %d", &gate->op, &gate->a, &gate->b) != 3) return 2;
    ++readers[gate->a];
    ++readers[gate->b];
  }

  const long before = residentKilobytes();
  const clock_t start = clock();
  bdd_init(atoi(argv[1]), atoi(argv[2]));
  bdd_setmaxincrease(1 << 24);
  bdd_gbc_hook(NULL);
  bdd_setvarnum(inputs);
  for (int input = 0; input < inputs; ++input) values[input] = bdd_ithvar(input);
  for (int index = 0; index < count; ++index) {
    const Gate gate = gates[index];
    const BDD result = gate.op < 0 ? bdd_not(values[gate.a]) : bdd_apply(values[gate.a], values[gate.b], gate.op);
    values[inputs + index] = bdd_addref(result);
    if (--readers[gate.a] == 0) bdd_delref(values[gate.a]);
    if (--readers[gate.b] == 0) bdd_delref(values[gate.b]);
  }
  const int nodes = bdd_nodecount(values[inputs + count - 1]);
  printf("{\"nodes\": %d, \"ms\": %f, \"megabytes\": %f}\n", nodes, 1e3 * (clock() - start) / CLOCKS_PER_SEC,
         (residentKilobytes() - before) / 1024.0);
  return 0;
}
