function cinquenta()
% Nome: Iolanda Brasquim
% Data: 20/10/2025
% Disciplina: Introducao a Programacao, turma 4
% Descricao: jogo de dados Cinquenta para dois jogadores

    rng('shuffle');
    fprintf('JOGO DO CINQUENTA\n');
    fprintf('Cada jogador lanca dois dados na sua vez. Dois 6 valem 25 pontos,\n');
    fprintf('dois 3 zeram os seus pontos e os outros pares valem 5.\n');
    fprintf('Vence quem chegar primeiro a 50. Quem desistir perde.\n\n');

    nomes = cell(1, 2);
    for k = 1:2
        nomes{k} = input(sprintf('Digite o nome do jogador %d: ', k), 's');
    end

    resposta = 's';
    while strcmpi(resposta, 's')
        partida(nomes);
        for linha = 1:10
            fprintf('********************\n');
        end
        resposta = input('Jogar de novo? (s/n): ', 's');
    end
end

function partida(nomes)
    pontos = zeros(1, 2);
    vez = 1;
    while true
        outro = mod(vez, 2) + 1;
        fprintf('\nVez de %s.\n', nomes{vez});
        tecla = input('Aperte Enter para jogar os dados ou digite d para desistir: ', 's');
        if strcmpi(tecla, 'd')
            fprintf('%s desistiu. Quem vence e %s!\n', nomes{vez}, nomes{outro});
            return
        end

        dado1 = randi([1 6]);
        dado2 = randi([1 6]);
        fprintf('%s tirou %d e %d.\n', nomes{vez}, dado1, dado2);

        % so os pares mudam o placar
        if dado1 == dado2
            switch dado1
                case 6
                    pontos(vez) = pontos(vez) + 25;
                case 3
                    pontos(vez) = 0;
                otherwise
                    pontos(vez) = pontos(vez) + 5;
            end
        end
        fprintf('Placar: %s %d x %d %s\n', nomes{1}, pontos(1), pontos(2), nomes{2});

        if pontos(vez) >= 50
            fprintf('Parabens, %s! Voce venceu com %d pontos.\n', nomes{vez}, pontos(vez));
            return
        end
        vez = outro;
    end
end
