% Guerra de cartas na pelada de domingo: Camisa contra Descamisado.
% Cada linha da matriz T e um time. Zero quer dizer lugar vazio.
clear; clc;
rng('shuffle');
nomes = {'', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Valete', 'Dama', 'Rei', 'As'};
times_ = {'Camisa', 'Descamisado'};
gritos = {'Golaco', 'De bicicleta', 'Que frango', 'No angulo', 'De canela, mas vale'};
baralho = repmat(2:14, 1, 4);
[~, ordem] = sort(rand(1, 52));
T = [reshape(baralho(ordem), 2, 26), zeros(2, 26)];
placar = [26; 26];
minuto = 0;
disp('PELADA DE DOMINGO - so acaba quando um time fica sem cartas')

while all(placar > 0)
    tecla = input('Digite 1 para chutar ou outro numero para levar a bola embora: ');
    if isempty(tecla)
        continue
    end
    if tecla ~= 1
        disp('O dono da bola foi embora. Acabou o jogo.')
        break
    end
    minuto = minuto + 1;
    k = 1;   % coluna das cartas viradas para cima
    fprintf('\n%d'' Camisa vem de %s, Descamisado vem de %s\n', minuto, nomes{T(1,k)}, nomes{T(2,k)});
    faltou = false;
    while T(1,k) == T(2,k)
        k = k + 4;
        if any(placar < k)
            faltou = true;
            break
        end
        fprintf('   Dividida! Tres no banco. Camisa vem de %s, Descamisado vem de %s\n', nomes{T(1,k)}, nomes{T(2,k)});
    end
    if faltou
        if placar(1) == placar(2)
            disp('   Dividida, e ninguem tem reserva. Terminou empatado.')
            break
        end
        [~, v] = max(placar);
        fprintf('   Dividida, mas o %s nao tem cartas suficientes: W.O.\n', times_{3-v});
        placar(v) = 52;
        placar(3-v) = 0;
    else
        [~, v] = max(T(:,k));
        bolo = reshape(T(:,1:k), 1, []);
        T = [T(:,k+1:end), zeros(2, k)];
        bolo = bolo(randperm(numel(bolo)));
        T(v, nnz(T(v,:)) + (1:numel(bolo))) = bolo;
        placar = sum(T > 0, 2);
        fprintf('   %s! Lance do %s.\n', gritos{randi(5)}, times_{v});
    end
    fprintf('   CAMISA %d x %d DESCAMISADO\n\n', placar(1), placar(2));
end

if any(placar == 0)
    fprintf('Apita o juiz! O %s e campeao, e o %s paga o churrasco.\n', times_{placar > 0}, times_{placar == 0});
end
disp(repmat('*', 10, 20))
