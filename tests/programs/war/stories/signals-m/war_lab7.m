%% Lab 7: War
% Sample Student Houston, AERO 150 section 5
% Mission control theme. Cards are stored by value since suits do not matter.
clc; clear;
rng('shuffle');
deck = repmat(2:14, 1, 4);
deck = deck(randperm(numel(deck)));
alpha = deck(1:26);
bravo = deck(27:end);
disp('MISSION CONTROL: Alpha vs Bravo. Card values: 11=J 12=Q 13=K 14=A');
cycle = 0;
stalemate = false;

%% Main loop
while ~isempty(alpha) && ~isempty(bravo)
    go = input('Go/no-go? Enter 1 for GO, any other number to abort: ');
    if ~isequal(go, 1)
        disp('Mission aborted.');
        break
    end
    cycle = cycle + 1;
    k = 1;   % depth of the face-up card
    fprintf('T+%03d  Alpha card = %d, Bravo card = %d\n', cycle, alpha(k), bravo(k));
    short = false;
    while alpha(k) == bravo(k)
        k = k + 4;
        if k > min(numel(alpha), numel(bravo))
            short = true;
            break
        end
        fprintf('ANOMALY: war, 3 face down each.\n       Alpha card = %d, Bravo card = %d\n', alpha(k), bravo(k));
    end

    if short
        disp('ANOMALY: war, but not enough cards to fight it.');
        if numel(alpha) == numel(bravo)
            stalemate = true;
            break
        elseif numel(alpha) > numel(bravo)
            alpha = [alpha bravo]; bravo = [];
        else
            bravo = [bravo alpha]; alpha = [];
        end
    else
        payload = [alpha(1:k) bravo(1:k)];
        payload = payload(randperm(2*k));
        alphaHigher = alpha(k) > bravo(k);
        alpha(1:k) = [];
        bravo(1:k) = [];
        if alphaHigher
            alpha = [alpha payload];
            disp('       Payload goes to Alpha.');
        else
            bravo = [bravo payload];
            disp('       Payload goes to Bravo.');
        end
    end
    fprintf('       Cards on board: Alpha %d / Bravo %d\n\n', numel(alpha), numel(bravo));
end

%% Debrief
if stalemate
    disp('The game is a draw.');
elseif isempty(bravo)
    disp('Mission complete. Winner: Alpha');
elseif isempty(alpha)
    disp('Mission complete. Winner: Bravo');
end
fprintf(repmat('********************\n', 1, 10));
