/* The network's fitted numbers. */

#include "engine/network.h"

const ChessNetworkWeights chess_network_weights = {
#include "engine/network.inc"
};
