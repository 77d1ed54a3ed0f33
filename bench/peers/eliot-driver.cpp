// Times Eliot on the positions that bench/peers.ts writes. It is linked with Eliot's own objects.
#include <bits/stdc++.h>

// Eliot lays whole words only, and keeps its cross-checks to itself.
#define private public
#include "board.h"
#undef private
#include "compdic.h"
#include "dic.h"
#include "game_params.h"
#include "rack.h"
#include "results.h"

// Keeps every play, with no final sort.
struct AllPlays : Results {
  void search(const Dictionary &, const Board &, const Rack &, bool) override {}
  void add(const Round &round) override { m_rounds.push_back(round); }
  void clear() override { m_rounds.clear(); }
};

static void lay(Board &board, const std::string &squares) {
  for (int at = 0; at < BOARD_DIM * BOARD_DIM; at++) {
    if (squares[at] == '.') continue;
    const int row = at / BOARD_DIM + 1, column = at % BOARD_DIM + 1;
    board.m_tilesRow[row][column] = board.m_tilesCol[column][row] = Tile(squares[at]);
    board.m_jokerRow[row][column] = board.m_jokerCol[column][row] = islower(squares[at]);
    board.m_isEmpty = false;
  }
}

static void timeMode(const Dictionary &dictionary, const char *name, Results &results, int passes) {
  const GameParams params(dictionary);
  for (int pass = 0; pass < passes; pass++) {
    std::ifstream positions("positions.txt");
    std::string squares, tiles;
    for (int position = 0; positions >> squares >> tiles; position++) {
      Board board(params);
      lay(board, squares);
      Rack rack;
      for (const char tile : tiles) rack.add(Tile(tile));
      results.clear();
      const auto start = std::chrono::steady_clock::now();
      board.buildCross(dictionary);
      if (board.m_isEmpty) board.searchFirst(dictionary, rack, results);
      else board.search(dictionary, rack, results);
      const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
      int top = 0;
      for (unsigned at = 0; at < results.size(); at++) top = std::max(top, results.get(at).getPoints());
      printf("time\t%s\t%d\t%f\t%d\n", name, position, took.count(), top);
    }
  }
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  setlocale(LC_ALL, "C.UTF-8");
  CompDic compiler;
  std::ifstream letters("letters.txt");
  char letter;
  for (int count, value; letters >> letter >> count >> value;)
    compiler.addLetter(letter, value, count, true, true, {});
  compiler.generateDawg("lexica/FRA.txt", "words.dawg", "words");
  const Dictionary dictionary("words.dawg");
  AllPlays all;
  BestResults best;
  timeMode(dictionary, "all plays", all, atoi(argv[1]));
  timeMode(dictionary, "tied tops", best, atoi(argv[1]));
}
