% Name:
% Date:
% Class and section:
% Description:

rng('shuffle');  % once, so that every run is different
fprintf('WAR\n');

% Four cards of each rank: 2 to 10, then the jack (11), queen, king and ace (14).
deck = repmat(2:14, 1, 4);

% TODO: Shuffle the deck and deal half to each player.
% TODO: Play a turn each time the player types 1. Any other key quits.
% TODO: Show both cards and both card counts, and give the cards to the winner.
% TODO: Settle a tie with a war. Mind a second tie, and a player with too few cards.
% TODO: Name the winner when a player has no cards left.
% TODO: Print the end banner.
